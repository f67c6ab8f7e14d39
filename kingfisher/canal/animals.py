"""The animals that stand for people."""

from kingfisher.i18n import tr
from kingfisher.storage.roster import Person


def animal_names() -> dict[str, str]:
    return {
        "duck": tr("Duck", "the bird"),
        "frog": tr("Frog"),
        "fox": tr("Fox"),
        "heron": tr("Heron"),
        "vole": tr("Vole"),
        "owl": tr("Owl"),
        "swan": tr("Swan"),
        "hedgehog": tr("Hedgehog"),
        "badger": tr("Badger", "the animal"),
        "rabbit": tr("Rabbit"),
    }


def art_of(animal: str) -> str:
    return f"animal-{animal}"


def button_text(person: Person) -> str:
    """In a menu or on a button, a lone ampersand would be a mnemonic."""
    return person.label.replace("&", "&&")
