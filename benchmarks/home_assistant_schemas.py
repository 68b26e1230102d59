"""Checks the discovery messages against Home Assistant's own schemas.

    python3.14 -m venv ha && ha/bin/pip install homeassistant paho-mqtt
    python benchmarks/home_assistant_schemas.py ha/bin/python

Home Assistant needs a Python of its own, in which this file runs its second half.
"""

import importlib
import json
import subprocess
import sys


def messages():
    from whenwhere.live.notify.home_assistant import discovery
    from whenwhere.live.site import Site

    rules = [
        {"name": "visitor", "object": "person", "modes": ["night"]},
        {"name": "armed", "object": "handgun"},
    ]
    site = Site.model_validate({"cameras": {"door": "0"}, "rules": rules})
    return discovery(site, site.name, lambda *levels: "/".join(["whenwhere", site.name, *levels]))


def check(configs):
    from homeassistant.components.mqtt.discovery import TOPIC_MATCHER
    from homeassistant.const import __version__

    for topic, text in configs.items():
        component = TOPIC_MATCHER.fullmatch(topic.partition("/")[2])["component"]
        module = importlib.import_module(f"homeassistant.components.mqtt.{component}")
        config = json.loads(text)
        # The schemas drop a key that they do not know, so a slip would pass in silence.
        assert config.keys() <= module.DISCOVERY_SCHEMA(config).keys(), topic
    print(f"Home Assistant {__version__} takes all {len(configs)} messages, with every key")


if __name__ == "__main__":
    if sys.argv[1:]:
        subprocess.run([sys.argv[1], __file__], input=json.dumps(messages()), text=True, check=True)
    else:
        check(json.load(sys.stdin))
