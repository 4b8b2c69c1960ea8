"""Takes the place of PyInstaller's own hook, which gathers every language. The editor imports its one."""
