"""Any game or pattern as a Gymnasium environment. Importing this registers it as `Shiori-v0`."""

from shiori.extras import missing_extra

try:
    import gymnasium
except ModuleNotFoundError as error:
    if error.name != "gymnasium":
        raise
    raise ModuleNotFoundError(missing_extra("the environment", "gym"), name="gymnasium") from None

from shiori.tools.gym.environment import ShioriEnv

gymnasium.register("Shiori-v0", entry_point="shiori.tools.gym:ShioriEnv")

__all__ = ["ShioriEnv"]
