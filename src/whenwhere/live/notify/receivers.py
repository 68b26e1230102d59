"""From a site's `notify` to the ways of reaching people."""

from whenwhere.live.notify.messenger import Messenger
from whenwhere.live.notify.mqtt import Mqtt
from whenwhere.live.notify.notifier import Notifier
from whenwhere.live.notify.webhook import Webhook
from whenwhere.live.site import Site
from whenwhere.live.state import SiteState


def notifiers(site: Site, state: SiteState | None = None) -> list[Notifier]:
    """Without the `state` of a running site, they only send alerts."""
    found: list[Notifier] = [Mqtt(site, state)] if site.notify.mqtt else []
    found += [Webhook(each.name, each.url, each.headers) for each in site.notify.webhook]
    return found + [Messenger(each.name, each.url) for each in site.notify.apprise]
