import io
import shutil

import pygame
import pytest

from scenes.kit import pictures


def drawn(width=64):
    return pygame.image.tobytes(pictures.art_picture.__wrapped__("icon", width), "RGBA")


@pytest.fixture
def cached(home, monkeypatch):
    monkeypatch.setattr(pictures, "_WORTH_A_FILE_SECONDS", -1)
    picture = drawn()
    [file] = (home / "cache" / "art").iterdir()
    return file, picture


def flipped(file):
    data = bytearray(file.read_bytes())
    data[len(data) // 2] ^= 1
    file.write_bytes(data)


def resized(file):
    drawn(32)
    shutil.copy(next(file.parent.glob("*-32.png")), file)


def replaced(file):
    pygame.image.save(pygame.Surface((64, 64)), png := io.BytesIO(), "black.png")
    file.write_bytes(png.getvalue())


DAMAGE = {
    "emptied": lambda file: file.write_bytes(b""),
    "truncated": lambda file: file.write_bytes(file.read_bytes()[:200]),
    "flipped": flipped,
    "resized": resized,
    "replaced": replaced,
    "a folder": lambda file: (file.unlink(), file.mkdir()),
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_picture_is_drawn_again_and_kept(cached, damage, monkeypatch):
    file, picture = cached
    damage(file)
    assert drawn() == picture
    monkeypatch.delattr(pictures, "resvg_py")
    assert drawn() == picture


def test_a_cache_that_cannot_be_used_is_done_without(cached):
    file, picture = cached
    shutil.rmtree(file.parent)
    file.parent.write_text("in the way")
    assert drawn() == picture


@pytest.mark.parametrize("name", ["token", "gaming/dragon", "duel/staff", "stakes/parcel"])
def test_a_mixed_tint_is_as_good_as_a_rasterised_one(name):
    def over_grey(picture):
        ground = pygame.Surface(picture.get_size(), depth=32)
        ground.fill((128, 128, 128))
        ground.blit(picture, (0, 0))
        return pygame.surfarray.array3d(ground).astype(int)

    mixed, exact = pictures.art_picture(name, 90, (200, 40, 120)), pictures._raster(name, 90, (200, 40, 120))
    assert abs(over_grey(mixed) - over_grey(exact)).max() <= 4
