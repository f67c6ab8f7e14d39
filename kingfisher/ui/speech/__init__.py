"""How words reach a listener: through their screen reader, or in a voice of our own."""
