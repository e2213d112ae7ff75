"""Everything an operator can set. docs/settings.md explains each key."""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Self, TypeVar

from pydantic import AfterValidator, BaseModel, Field, HttpUrl, ValidationError, model_validator

from mishu.config.channels import ChannelSettings
from mishu.config.console import Console
from mishu.config.extensions import ExtensionSettings
from mishu.config.llm import Llm
from mishu.config.problems import SettingsError, explain
from mishu.config.safety import Monitoring, Security
from mishu.config.scaling import QdrantSettings, RedisSettings
from mishu.config.sms import SmsSettings
from mishu.config.sources import read_environment, read_yaml
from mishu.config.storage import DatabaseSettings, RetentionSettings
from mishu.config.takeover import TakeoverSettings
from mishu.config.templates import RoutineWording
from mishu.config.tuning import Tuning
from mishu.config.voice import VoiceSettings
from mishu.config.workflows import Workflow
from mishu.storage.vault import Vault
from mishu.text.encoder import DEFAULT_MODEL

SHORTEST_SECRET = 32

_Model = TypeVar("_Model", bound=BaseModel)


def _strong(secret: str) -> str:
    if len(secret) < SHORTEST_SECRET:
        raise ValueError(f"needs at least {SHORTEST_SECRET} characters; `mishu init` makes them")
    if not secret.isprintable() or secret != secret.strip():
        raise ValueError("has a line break, a control character or a space at one end")
    return secret


def _web_address(address: str) -> str:
    try:
        HttpUrl(address)
    except ValidationError:
        raise ValueError("must be an address starting with https:// or http://") from None
    return address.rstrip("/")


def _origin(origin: str) -> str:
    if origin != "*" and not re.fullmatch(r"[a-zA-Z][\w+.-]*://[^/?#@*\s]+/?", origin):
        raise ValueError("must be like https://portal.example, with no path, or *")
    return re.sub(r"^(https://.+):443$|^(http://.+):80$", r"\1\2", origin.rstrip("/").lower())


def protected_address(address: str) -> str:
    """An address, exactly as given, whose traffic nobody on the network can read or change."""
    url = HttpUrl(_web_address(address))
    if url.scheme != "https" and url.host not in ("localhost", "127.0.0.1", "[::1]"):
        raise ValueError("must start with https://, unless it is on this machine")
    return address


ProtectedAddress = Annotated[str, AfterValidator(protected_address)]
Secret = Annotated[str, AfterValidator(_strong), Field(repr=False)]
WebAddress = Annotated[str, AfterValidator(_web_address)]
Count = Annotated[int, Field(ge=1)]
Seconds = Annotated[float, Field(gt=0, allow_inf_nan=False)]


class Section(BaseModel, extra="forbid", frozen=True, hide_input_in_errors=True):
    """A group of settings."""


class Server(Section, frozen=True):
    host: str = Field(default="127.0.0.1", pattern=r"^[\w.:%-]+$")
    port: int = Field(default=8080, ge=0, le=65535)
    origins: list[Annotated[str, AfterValidator(_origin)]] = []

    @property
    def url(self) -> str:
        """Where a client on the same machine finds it."""
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.host, self.host)
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"


class Oidc(Section, frozen=True):
    issuer: ProtectedAddress
    audience: str = Field(min_length=1)
    jwks_url: ProtectedAddress | None = None
    user_claim: str = Field(default="sub", min_length=1)


class Auth(Section, frozen=True):
    admin_token: Secret
    jwt_secret: Secret
    oidc: Oidc | None = None


class Callbacks(Section, frozen=True):
    urls: list[ProtectedAddress] = Field(min_length=1)
    secret: Secret


class Embedding(Section, frozen=True):
    model: str = Field(default=DEFAULT_MODEL, min_length=1)
    mirror: WebAddress | None = None
    enabled: bool = True


class Replies(Section, frozen=True):
    mark_seen: bool = False


class Limits(Section, frozen=True):
    requests_per_minute: Count = 60
    sends_per_hour: Count = 100
    rules: Count = 50
    rule_sends_per_hour: Count = 20  # for each rule
    calls_per_minute: dict[str, Count] = {}  # by agent or skill, for each user
    total_calls_per_minute: dict[str, Count] = {}
    turns_running: Count = 256
    turns_waiting: Count = 256
    user_turns_running: Count = 8
    user_turns_waiting: Count = 64
    recipients: Count = 50
    steps: Count = 24
    attachment_bytes: Count = 25 * 1024 * 1024
    uploads: Count = 30
    upload_seconds: Seconds = 24 * 3600
    preview_seconds: Seconds = 900
    tool_seconds: Seconds = 10
    agent_seconds: Seconds = 30
    turn_seconds: Seconds = 120


class Settings(Section, frozen=True):
    server: Server = Server()
    data_dir: Path = Path("data")
    database: DatabaseSettings = DatabaseSettings()
    redis: RedisSettings | None = None
    qdrant: QdrantSettings | None = None
    retention: RetentionSettings = RetentionSettings()
    secret_key: Secret
    other_secret_keys: list[Annotated[str, AfterValidator(_strong)]] = Field(default=[], repr=False)
    auth: Auth
    callbacks: Callbacks | None = None
    sms: SmsSettings | None = None
    channels: ChannelSettings = ChannelSettings()
    intent: Tuning = Tuning()
    extensions: ExtensionSettings = ExtensionSettings()
    embedding: Embedding = Embedding()
    replies: Replies = Replies()
    wording: RoutineWording = Field(default_factory=lambda: RoutineWording.model_validate({}))
    limits: Limits = Limits()
    security: Security = Security()
    monitoring: Monitoring = Monitoring()
    llm: Llm = Llm()
    console: Console = Console()
    workflows: list[Workflow] = []
    takeover: TakeoverSettings = TakeoverSettings()
    voice: VoiceSettings = VoiceSettings()

    @property
    def vault(self) -> Vault:
        return Vault(self.secret_key, *self.other_secret_keys)

    @model_validator(mode="after")
    def _separate_secrets(self) -> Self:
        # The host site holds jwt_secret: that must not make it an administrator too.
        if len({self.secret_key, self.auth.admin_token, self.auth.jwt_secret}) < 3:
            raise ValueError("secret_key, auth.admin_token and auth.jwt_secret must all differ")
        return self

    @model_validator(mode="after")
    def _shared_records(self) -> Self:
        if self.redis and not self.database.url:
            raise ValueError("redis.url needs database.url: replicas cannot share SQLite")
        return self

    @model_validator(mode="after")
    def _one_chatbot(self) -> Self:
        if self.channels.rcs and not (self.sms and self.sms.provider == "rcs"):
            raise ValueError("channels.rcs uses the chatbot under sms, so sms.provider must be rcs")
        return self


class _EmbeddingOnly(BaseModel, frozen=True):
    embedding: Embedding = Embedding()


def load_settings(path: Path | None, environment: Mapping[str, str] = os.environ) -> Settings:
    """The file's settings with the environment's on top. Raises SettingsError."""
    values = _overlay(read_yaml(path) if path else {}, read_environment(environment, Settings))
    folder = (path.parent if path else Path()).resolve()
    settings = _anchored(_validated(Settings, values, path), folder)
    return settings.model_copy(update={"embedding": _with_folder(settings.embedding, folder)})


def embedding_from_environment() -> Embedding:
    """For the commands that run with no settings."""
    values = read_environment(os.environ, _EmbeddingOnly)
    return _with_folder(_validated(_EmbeddingOnly, values, None).embedding, Path.cwd())


def _validated(model: type[_Model], values: dict[str, Any], path: Path | None) -> _Model:
    try:
        return model.model_validate(values)
    except ValidationError as error:
        where = f"{path} or the MISHU_ variables" if path else "the MISHU_ variables"
        lines = "".join(f"\n  {problem}" for problem in explain(error, model))
        raise SettingsError(f"Mend the settings in {where}:{lines}") from None


def _overlay(under: dict[str, Any], over: dict[str, Any]) -> dict[str, Any]:
    """Both, section by section. A key left empty keeps its default."""
    merged = {}
    for key, value in (under | over).items():
        if isinstance(value, dict):
            below = under.get(key)
            merged[key] = _overlay(below if isinstance(below, dict) else {}, value)
        elif value is not None:
            merged[key] = value
    return merged


def _anchored(section: _Model, folder: Path) -> _Model:
    """With every path absolute, so that none depends on where Mishu was started."""
    changes: dict[str, object] = {}
    for name, value in section:
        if isinstance(value, Path):
            changes[name] = _absolute(value, folder)
        elif isinstance(value, BaseModel):
            changes[name] = _anchored(value, folder)
    return section.model_copy(update=changes)


def _absolute(path: Path, folder: Path) -> Path:
    try:
        return (folder / path.expanduser()).resolve()
    except (RuntimeError, ValueError) as error:
        raise SettingsError(f"The path {str(path)!r} cannot be used: {error}") from None


def _with_folder(embedding: Embedding, folder: Path) -> Embedding:
    local = _absolute(Path(embedding.model), folder)
    if local.is_dir():
        return embedding.model_copy(update={"model": str(local)})
    if embedding.enabled and embedding.model.startswith((".", "/", "~")):
        raise SettingsError(f"embedding.model: there is no folder {local}")
    return embedding
