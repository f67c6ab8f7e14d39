"""Playing with one switch: a ring steps through the choices, and a press takes one."""
