"""What players call each variant."""

from engine.language import tr, translatable

_NAMES = {
    "backgammon": translatable("Standard backgammon"),
    "nackgammon": translatable("Nackgammon"),
    "hypergammon": translatable("Hypergammon"),
    "tavla": translatable("Tavla"),
    "portes": translatable("Portes"),
    "plakoto": translatable("Plakoto"),
    "fevga": translatable("Fevga"),
    "tavli": translatable("Tavli"),
    "nardy": translatable("Long nardy"),
}


def variant_name(variant: str) -> str:
    """With a capital, for a heading or the start of a sentence."""
    return tr(_NAMES[variant])
