"""A hand that shows each new kind of move before it is asked for."""
