"""Scripts that remake the generated files in `resources/`."""
