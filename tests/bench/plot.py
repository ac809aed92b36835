"""Draws CPU per player against the number of players, as SVG."""

WIDTH, HEIGHT, LEFT, TOP, PLOT_WIDTH, PLOT_HEIGHT = 640, 320, 60, 40, 540, 230
PLAYERS_MAX = 2000


def write_plot(path, results):
    points = [(result["players"], result["cpu_us_per_player"]) for result in results]
    peers = [(256, result["crossfire_us_per_player"]) for result in results if "crossfire_us_per_player" in result]
    ceiling = (max(cost for _, cost in points + peers) // 500 + 1) * 500

    def at(players, cost):
        return round(LEFT + players / PLAYERS_MAX * PLOT_WIDTH), round(TOP + PLOT_HEIGHT * (1 - cost / ceiling))

    def label(x, y, text, anchor="middle", colour="#333"):
        return f'<text x="{x}" y="{y}" text-anchor="{anchor}" fill="{colour}">{text}</text>'

    def dot(players, cost, colour, name=""):
        x, y = at(players, cost)
        caption = label(x, y - 10, f"{name}{cost:.0f}", colour=colour)
        return f'<circle cx="{x}" cy="{y}" r="4" fill="{colour}"/>{caption}'

    parts = [f'<rect width="{WIDTH}" height="{HEIGHT}" fill="white"/>',
             label(LEFT, 22, "Server CPU per player, in microseconds a second", "start"),
             label(LEFT + PLOT_WIDTH // 2, HEIGHT - 10, "Players, 16 to a room")]
    for cost in range(0, int(ceiling) + 1, 500):
        y = at(0, cost)[1]
        parts += [f'<path d="M{LEFT} {y}h{PLOT_WIDTH}" stroke="#ddd"/>', label(LEFT - 8, y + 4, cost, "end")]
    parts += [label(at(players, 0)[0], TOP + PLOT_HEIGHT + 18, players)
              for players in range(0, PLAYERS_MAX + 1, 500)]
    line = " ".join("%d,%d" % at(*point) for point in points)
    parts.append(f'<polyline points="{line}" fill="none" stroke="#30609a" stroke-width="2"/>')
    parts += [dot(*point, "#30609a", "Wayfare " if point[0] == PLAYERS_MAX // 2 else "") for point in points]
    parts += [dot(*point, "#b93a3e", "Crossfire ") for point in peers]
    path.write_text(f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}" '
                    'font-family="sans-serif" font-size="13">\n' + "\n".join(parts) + "\n</svg>\n")
