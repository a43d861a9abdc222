"""The work of the `opsmith` command. Each module loads only when it is asked for."""
