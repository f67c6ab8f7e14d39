"""The builder of tables of seven and eight pieces, which works on matrices of bits."""
