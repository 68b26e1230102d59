"""From a site's `notify` to the ways of reaching people."""

import re
from contextlib import suppress

from whenwhere.errors import InputError
from whenwhere.live.notify.messenger import Messenger
from whenwhere.live.notify.mqtt import Mqtt
from whenwhere.live.notify.notifier import Notifier
from whenwhere.live.notify.webhook import Webhook
from whenwhere.live.site import Site, WebhookReceiver
from whenwhere.live.state import SiteState

# These take only messages of their own form, and would refuse our JSON for ever.
_CHAT = re.compile(r"https://(hooks\.slack\.com/services|discord(app)?\.com/api/webhooks)/")


def notifiers(site: Site, state: SiteState | None = None) -> list[Notifier]:
    """Without the `state` of a running site, they only send alerts."""
    found: list[Notifier] = [Mqtt(site, state)] if site.notify.mqtt else []
    found += [_webhook(each) for each in site.notify.webhook]
    return found + [Messenger(each.name, each.url) for each in site.notify.apprise]


def _webhook(given: WebhookReceiver) -> Notifier:
    if _CHAT.match(given.url):
        with suppress(InputError):
            return Messenger(given.name, given.url)
    return Webhook(given.name, given.url, given.headers)
