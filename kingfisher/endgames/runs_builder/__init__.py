"""The builder of tables of up to six pieces, by retrograde analysis, one position at a time."""
