"""What the host configures, from the environment or a `.env` file."""

from pathlib import Path

from platformdirs import user_data_path
from pydantic import Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env", env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore"
    )

    discord_token: SecretStr | None = None
    seadragons_data: Path = Field(default_factory=lambda: user_data_path("seadragons", appauthor=False))
    seadragons_games_per_server: int = Field(default=250, ge=1)
    seadragons_commands_per_minute: int = Field(default=240, ge=1)

    @property
    def database(self) -> Path:
        return self.seadragons_data / "seadragons.db"

    @property
    def backups(self) -> Path:
        return self.seadragons_data / "backups"

    @property
    def sets(self) -> Path:
        return self.seadragons_data / "sets"
