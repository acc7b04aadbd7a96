"""The palette, the strokes and the pictures that everything is drawn with."""
