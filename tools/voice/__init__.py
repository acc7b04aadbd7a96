"""Makes the clips of the recorded voice, and checks them."""
