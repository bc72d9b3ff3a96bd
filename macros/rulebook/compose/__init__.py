"""A Project to HTML, once, for the site, the PDF and the export alike."""
