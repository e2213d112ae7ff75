from io import BytesIO

import pytest
from PIL import Image

from mishu.app.http.problems import Problem
from mishu.app.http.thumbnails import SIDE, thumbnail_of
from mishu.profiles.model import Profile
from tests.support.stand_in import bearer, token_for


def picture(size, kind, mode="RGB", **options):
    saved = BytesIO()
    Image.new(mode, size).save(saved, kind, **options)
    return saved.getvalue()


async def get(running, what, path, **options):
    return await running.http.get(f"/v1/files/{what}", params={"path": path}, **options)


async def test_a_download_is_never_a_page_whatever_its_name(running):
    kinds = {
        '报告 "终稿"; x=1.html': "application/octet-stream",
        "logo.svg": "application/octet-stream",
        "data:image;.js": "application/octet-stream",
        "100%.png": "image/png",
    }
    for name, kind in kinds.items():
        (running.office.profile.drive.path / name).write_bytes(b"<script>")
        response = await get(running, "content", name)
        disposition = response.content_disposition
        assert (await response.read(), response.content_type) == (b"<script>", kind)
        assert (disposition.type, disposition.filename) == ("attachment", name)
        assert response.headers["X-Content-Type-Options"] == "nosniff"


async def test_only_the_caller_s_own_files_of_a_fit_size_are_given(start_server):
    running = await start_server(limits={"attachment_bytes": 10})
    root = running.office.profile.drive.path
    (root.parent / "outside.txt").write_text("no")
    (root / "folder").mkdir()
    (root / "big.txt").write_text("x" * 11)
    expected = {"../outside.txt": 422, "": 422, "/": 422, "no": 404, "folder": 404, "big.txt": 413}
    assert {path: (await get(running, "content", path)).status for path in expected} == expected
    await running.assistant.put_user("tao", Profile(name="陶立群"))
    assert (
        await get(running, "content", "big.txt", headers=bearer(token_for("tao")))
    ).status == 409


async def test_thumbnails_are_small_and_do_not_use_up_the_chat_s_limit(start_server):
    running = await start_server(limits={"requests_per_minute": 1})
    for path in list(running.office.sample.pictures)[:3]:
        shown = Image.open(BytesIO(await (await get(running, "thumbnail", path)).read()))
        assert (shown.format, max(shown.size)) == ("JPEG", SIDE)
    document = next(iter(running.office.sample.documents))
    assert (await get(running, "thumbnail", document)).status == 415
    assert await running.say("你好")


def test_a_thumbnail_is_upright_on_white_and_has_no_metadata():
    exif = Image.Exif()
    exif[0x0112] = 6  # turned a quarter
    shown = Image.open(BytesIO(thumbnail_of(picture((8000, 4000), "JPEG", "L", exif=exif))))
    assert (shown.size, dict(shown.getexif())) == ((SIDE // 2, SIDE), {})
    clear = Image.open(BytesIO(thumbnail_of(picture((9, 9), "PNG", "RGBA"))))
    assert clear.getpixel((4, 4)) == (255, 255, 255)


def test_a_huge_or_cut_picture_is_refused():
    with pytest.raises(Problem, match="too large"):
        thumbnail_of(picture((6000, 6000), "PNG", "1"))
    with pytest.raises(Problem, match="damaged"):
        thumbnail_of(picture((900, 900), "PNG")[:200])


async def test_an_upload_is_its_owner_s_until_the_memory_is_erased(running):
    made = await (await running.http.post("/v1/uploads?name=../合同.pdf", data=b"%PDF")).json()
    path, tao = f"/v1/uploads/{made['id']}", bearer(token_for("tao"))
    assert (made["name"], made["size"]) == ("合同.pdf", 4)
    assert await (await running.http.get(path)).read() == b"%PDF"
    await running.assistant.put_user("tao", Profile(name="陶立群"))
    assert (await running.http.get(path, headers=tao)).status == 404
    await running.http.delete("/v1/memory")
    assert (await running.http.get(path)).status == 404
    assert "重新上传" in (await running.say("把这个发给何嘉", uploads=[made["id"]]))["text"]


async def test_an_upload_that_is_too_large_nameless_or_a_form_is_refused(start_server):
    post = (await start_server(limits={"attachment_bytes": 2048})).http.post
    assert (await post("/v1/uploads?name=a", data=b"x" * 2049)).status == 413
    assert (await post("/v1/uploads", data=b"x")).status == 422
    assert (await post("/v1/uploads?name=a", data={"file": BytesIO(b"x")})).status == 415


async def test_a_folder_is_listed_in_pages_with_its_folders_first(running):
    async def listing(**query):
        return await running.http.get("/v1/files", params=query)

    folder = running.office.profile.drive.path / "扫描"
    (folder / "旧的").mkdir(parents=True)
    names = [f"{number:03}.txt" for number in range(210)]
    for name in (*names, ".DS_Store"):
        (folder / name).write_text("x")
    first = await (await listing(path="扫描")).json()
    second = await (await listing(path="扫描", start=first["next"])).json()
    paths = [file["path"] for file in first["files"] + second["files"]]
    assert paths == [f"扫描/{name}" for name in ("旧的", *names)]
    assert (first["count"], second["next"]) == (211, None)
    expected = {"": 200, "..": 422, "没有": 404, "扫描/000.txt": 404}
    assert {path: (await listing(path=path)).status for path in expected} == expected


async def test_only_its_owner_gets_an_upload_s_thumbnail(running):
    upload = await running.assistant.upload(running.user, "a.png", picture((900, 600), "PNG"))
    route = f"/v1/uploads/{upload.id}/thumbnail"
    assert Image.open(BytesIO(await (await running.http.get(route)).read())).width == SIDE
    await running.assistant.put_user("tao", Profile(name="陶立群"))
    assert (await running.http.get(route, headers=bearer(token_for("tao")))).status == 404
