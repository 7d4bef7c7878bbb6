"""The notebooks under /python. A pupil's code runs in their browser, and its results come here.

A notebook can hold scripts, and they run on this site. So its page can reach only `api/` and
`static/`, and each request to `api/` needs the ticket that was written into that page.
"""
