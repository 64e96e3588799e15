"""The lesson as a static JupyterLite site, where Python runs in the student's browser."""
