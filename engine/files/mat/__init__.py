"""Match files (.mat): reading anyone's, writing ours, and checking the dice in ours."""

from engine.files.mat.errors import BadRecord
from engine.files.mat.proof import Proof, verify_dice
from engine.files.mat.reading import read_mat
from engine.files.mat.text import MAX_BYTES
from engine.files.mat.writing import write_mat

__all__ = ["MAX_BYTES", "BadRecord", "Proof", "read_mat", "verify_dice", "write_mat"]
