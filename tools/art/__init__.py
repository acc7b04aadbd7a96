"""The scripts that draw and synthesize everything under assets/."""
