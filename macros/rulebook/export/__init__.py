"""A project in other forms: JSON, plain Markdown, and the errata between two editions."""
