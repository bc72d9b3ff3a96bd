"""Turns a game written in Markdown, YAML and Python into a site, a PDF and an export."""
