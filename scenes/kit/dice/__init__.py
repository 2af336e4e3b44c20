"""Dice on the screen: the live felt, the tray under it, and single dice for stages to draw."""

from scenes.kit.dice.felt import Felt
from scenes.kit.dice.hand import Hand
from scenes.kit.dice.look import DieLook
from scenes.kit.dice.still import die_sprite
from scenes.kit.dice.styles import DICE_STYLES
from scenes.kit.dice.tray import tray_picture

__all__ = ["DICE_STYLES", "DieLook", "Felt", "Hand", "die_sprite", "tray_picture"]
