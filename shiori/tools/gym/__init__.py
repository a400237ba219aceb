"""Any game or pattern as a Gymnasium environment. Importing this registers it as `Shiori-v0`."""

try:
    import gymnasium
except ModuleNotFoundError as error:
    if error.name != "gymnasium":
        raise
    raise ModuleNotFoundError(
        'the environment needs the extra \'gym\': pip install "shiori-stg[gym]", or in a clone pip install -e ".[gym]"',
        name="gymnasium",
    ) from None

from shiori.tools.gym.environment import ShioriEnv

gymnasium.register("Shiori-v0", entry_point="shiori.tools.gym:ShioriEnv")

__all__ = ["ShioriEnv"]
