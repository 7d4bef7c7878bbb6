"""The notebooks in a pupil's own browser, in JupyterLite."""
