import codecs

import pytest
from pydantic import ValidationError

from mishu.config.problems import SettingsError
from mishu.config.settings import load_settings

KEY, ADMIN, JWT = "k" * 32, "a" * 32, "j" * 32
SECRETS = f"secret_key: {KEY}\nauth:\n  admin_token: {ADMIN}\n  jwt_secret: {JWT}\n"


@pytest.fixture
def load(tmp_path):
    def load(content, **environment):
        file = tmp_path / "mishu.yaml"
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        return load_settings(file, environment)

    return load


def test_every_section_is_read(load):
    settings = load(
        SECRETS + "server: {host: 0.0.0.0, port: 81}\n"
        'sms: {provider: webhook, url: "http://127.0.0.1:9000/"}\n'
        "limits: {sends_per_hour: 7}\n"
        "embedding: {enabled: no}\n"
        "intent: {thresholds: {act: 0.5}}\n"
        'llm:\n  models: [{base_url: "http://127.0.0.1:8000/v1", model: qwen, api_key: x}]\n'
    )
    assert settings.server.url == "http://127.0.0.1:81"
    assert settings.sms.provider == "webhook"
    assert (settings.limits.sends_per_hour, settings.limits.requests_per_minute) == (7, 60)
    assert not settings.embedding.enabled
    assert settings.intent.thresholds.act == 0.5
    assert settings.llm.models[0].model == "qwen"


def test_settings_cannot_be_changed(load):
    with pytest.raises(ValidationError):
        load(SECRETS).limits.steps = 1


def test_the_environment_overrides_one_key_and_keeps_its_neighbours(load):
    settings = load(
        SECRETS + "server: {host: localhost, port: 81}",
        MISHU_SERVER__PORT="82",
        MISHU_INTENT__HOT_WORDS='["灯塔"]',
        MISHU_PORT="tcp://127.0.0.1:80",
    )
    assert settings.server.url == "http://localhost:82"
    assert settings.intent.hot_words == ["灯塔"]


def test_the_environment_alone_is_enough():
    environment = {
        "MISHU_SECRET_KEY": KEY,
        "MISHU_AUTH__ADMIN_TOKEN": ADMIN,
        "MISHU_AUTH__JWT_SECRET": "0" * 40,
    }
    assert load_settings(None, environment).auth.jwt_secret == "0" * 40


@pytest.mark.parametrize(
    ("variable", "said"),
    [
        ("MISHU_SERVER_PORT", "did you mean MISHU_SERVER__PORT"),
        ("MISHU_SERVER__PROT", "server.prot: unknown key; did you mean port"),
    ],
)
def test_a_mistyped_variable_is_named(load, variable, said):
    with pytest.raises(SettingsError, match=said):
        load(SECRETS, **{variable: "1"})


@pytest.mark.parametrize(
    ("extra", "said"),
    [
        ("limts: {steps: 1}", "limts: unknown key; did you mean limits"),
        ("limits: {step: 1}", "limits.step: unknown key; did you mean steps"),
        ("sms: {provider: webhook, urll: x}", "urll: unknown key; did you mean url"),
        ("llm: {models: [{modle: x}]}", "llm.models.0.modle: unknown key; did you mean model"),
        ("server: {zzz: 1}", "the keys here are host, port"),
        ("server: {port: 70000}", "server.port"),
        ("server: 8080", "server: must be a set of keys and values"),
        ("limits: {turn_seconds: nan}", "limits.turn_seconds"),
        ("intent: {cleaning: ['(']}", "intent.cleaning.0"),
        ("embedding: {model: ./nowhere}", "there is no folder"),
        ("embedding: {mirror: nowhere}", "embedding.mirror: must be an address"),
        ("data_dir: a\ndata_dir: b", "line 6: this key is given twice"),
        ("server:\n\tport: 1", "line 6: indent with spaces"),
        ("```", "remove the backticks"),
        ("data_dir: “data”", "straight quotes"),
        ('data_dir: "C:\\mishu"', "single quotes"),
    ],
)
def test_a_mistake_is_named(load, extra, said):
    with pytest.raises(SettingsError, match=said):
        load(SECRETS + extra)


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("", "secret_key: is required"),
        ("- a", "key: value"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "UTF-8"),
        (SECRETS.replace(KEY, "short"), "secret_key: needs at least 32"),
        (SECRETS.replace(JWT, ADMIN), "must all differ"),
    ],
)
def test_there_is_no_running_without_good_secrets(load, content, said):
    with pytest.raises(SettingsError, match=said):
        load(content)


@pytest.mark.parametrize(
    "line",
    [
        "auth: {admin_token:hunter2}",
        "auth: {admin_token：hunter2}",
        "secret_key: hunter2",
        'secret_key: "hunter2',
        "secret_key: *hunter2",
        "secret_key: !hunter2",
        "secret_key: [hunter2]",
        "secret_kye: hunter2",
    ],
)
def test_an_error_never_quotes_a_secret(load, line):
    with pytest.raises(SettingsError) as caught:
        load(line)
    assert "hunter2" not in str(caught.value)


def test_printing_the_settings_shows_no_secret(load):
    shown = repr(load(SECRETS))
    assert not any(secret in shown for secret in (KEY, ADMIN, JWT))


def test_a_secret_of_digits_stays_as_typed(load):
    assert load(SECRETS.replace(KEY, "01" * 16)).secret_key == "01" * 16


def test_an_emptied_section_keeps_its_defaults(load):
    assert load(SECRETS + "limits:\n#  steps: 3\nsms:\n").limits.steps == 24


def test_relative_paths_count_from_the_file(load, tmp_path):
    (tmp_path / "encoder").mkdir()
    settings = load(SECRETS + "intent: {model: tagger}\nembedding: {model: encoder}")
    assert settings.data_dir == tmp_path / "data"
    assert settings.intent.model == tmp_path / "tagger"
    assert settings.embedding.model == str(tmp_path / "encoder")


@pytest.mark.parametrize(
    "save",
    [
        lambda text: codecs.BOM_UTF8 + text.encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("gbk"),
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\t\n"),
        lambda text: text.replace(" ", "\u00a0"),
        lambda text: text.replace("  ", "\u3000"),
    ],
)
def test_a_file_is_read_however_it_was_saved(load, save):
    settings = load(save(SECRETS + "data_dir: 数据\n"))
    assert (settings.data_dir.name, settings.auth.jwt_secret) == ("数据", JWT)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(SettingsError, match=r"absent\.yaml: No such file"):
        load_settings(tmp_path / "absent.yaml", {})
