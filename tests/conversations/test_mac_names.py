"""A Mac stores `ü` as `u` and `¨`, and nobody types it so."""

import unicodedata

import pytest


def mac(name):
    return unicodedata.normalize("NFD", name)


@pytest.mark.parametrize("name", ["Zürich", "Résumé", "データ", "계약서", "Hợp đồng"])
async def test_files_and_folders_are_found_by_their_typed_names(desk, name):
    desk.keep(mac(f"{name}/other.txt"))
    desk.keep(mac(f"{name} 2.txt"))
    await desk.say(f"<drive.move>move [{name} 2.txt](file) to [{name}](dest)")
    assert desk.files() == {mac(f"{name}/other.txt"), mac(f"{name}/{name} 2.txt")}


async def test_no_change_makes_a_second_spelling_of_a_name(desk):
    there = {mac("Zürich/café.txt"), mac("Zürich/tea.txt")}
    for path in there:
        desk.keep(path)
    desk.receive("nina@fjord.example", "Menu", files={"café.txt": b"new"})
    await desk.say("<drive.mkdir>make a folder [Zürich/2026](name)")
    assert [path.name for path in desk.dav.root.iterdir()] == [mac("Zürich")]
    renaming = await desk.say("<drive.rename>rename [tea.txt](file) to [café](name)")
    assert (renaming.status, desk.files()) == ("needs_input", there)
    await desk.say("cancel")
    await desk.say("<drive.save>save [Nina](from)'s [attachment](attachment) to [Zürich](dest)")
    assert desk.files() - there == {mac("Zürich/") + "café (2).txt"}


async def test_an_attachment_is_found_by_its_typed_name(desk):
    desk.receive("nina@fjord.example", "Papers", files={mac("Müller.txt"): b"a", "Berg.txt": b"b"})
    assert "Papers" in (await desk.say("<mail.search>mail about [Müller](topic)")).text
    await desk.say("<drive.save>save [Nina](from)'s [Müller](attachment)")
    assert desk.files() == {mac("Müller.txt")}
