"""Opening, listing, saving and recovering the games under study."""
