"""The rules of Hero Points."""
