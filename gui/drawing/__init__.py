"""What panels draw with: a canvas, flat and 3-D views, sheets of text and typeset formulas."""
