"""The game record: its shape, reading one and writing one."""
