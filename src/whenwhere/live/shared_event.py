"""The page that the link in an alert opens."""

from html import escape
from urllib.parse import urlencode

from whenwhere.live.descriptions import sentence
from whenwhere.live.media import ClipState
from whenwhere.records import Event

_PAGE = """\
<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
{refresh}<title>{title}</title>
<link rel="icon" href="../icon.svg">
<link rel="stylesheet" href="../theme.css">
<link rel="stylesheet" href="../page.css">
<article class="shared">
<h1>{title}</h1>
{body}
</article>
"""


def event_page(event: Event, has_snapshot: bool, clip: ClipState, key: str) -> str:
    media, query = f"../api/events/{event.id}", urlencode({"key": key})
    clips = {
        "ready": f'<video src="{media}/clip.mp4?{query}" controls muted playsinline></video>',
        "pending": '<p class="quiet">The clip is being recorded.</p>',
        "none": '<p class="quiet">It has no clip.</p>',
    }
    parts = [
        f'<p class="quiet">Rule: {escape(event.rule)}</p>',
        f'<img src="{media}/snapshot.jpg?{query}" alt="What raised the alert">' * has_snapshot,
        clips[clip],
        f'<p><a href="../#event={event.id}">Open the site</a></p>',
    ]
    refresh = '<meta http-equiv="refresh" content="5">\n' * (clip == "pending")
    return _PAGE.format(refresh=refresh, title=escape(sentence([event])), body="\n".join(parts))


def notice_page(text: str) -> str:
    link = '<p><a href="../">Open the site</a></p>'
    return _PAGE.format(refresh="", title=escape(text.capitalize()), body=link)
