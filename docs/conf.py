"""The manual as a site: sphinx-build --fail-on-warning docs dist/manual"""

project = html_title = "Shut the Box"
extensions = ["myst_parser", "sphinx.ext.autodoc"]
default_role = "literal"  # Docstrings put names in single backticks.
myst_heading_anchors = 4  # A link to a heading that is not there is then a warning.
autodoc_typehints = "none"
autodoc_member_order = "bysource"
html_theme = "furo"
html_show_copyright = html_copy_source = False
