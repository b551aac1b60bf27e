"""What a test reads off a running app."""


async def shown(pilot):
    await pilot.pause()
    strips = pilot.app.screen._compositor.render_strips()
    return "\n".join(strip.text for strip in strips)


def decisions(pilot):
    return len(pilot.app.screen.saved.recording.choices)


def first_option_row(screen):
    return screen.lower.prompt_top + 1 + len(screen.prompt.above)
