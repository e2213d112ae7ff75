import pytest

from mishu.agents.mail.connector.html import html_text


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("", ""),
        ("<div>a\n b</div><div>c&nbsp;&amp;<br>d</div>", "a b\nc &\nd"),
        ("<div>a</div><div><br></div><div>b</div>", "a\n\nb"),
        ("<p>确<b>认</b></p><ul><li>x<li>y</ul>", "确认\n\n- x\n- y"),
        ("<pre>a\nb</pre>", "a\nb"),
        ("ok<blockquote>old<br>mail</blockquote>", "ok\n> old\n> mail"),
        ("<body>a</body></html> footer", "a footer"),
        ('<meta charset="gb2312">你好', "你好"),
        ('<a href="https://m.example/1">Join</a>', "Join (https://m.example/1)"),
        ('<a href="https://m.example/">m.example</a>', "m.example"),
        (
            "<table><tr><th>项目<th>金额<tr><td><p>房租<td><p>3,000</table>",
            "项目 | 金额\n房租 | 3,000",
        ),
        ("<table><tr><td><div>a</div><div>b</div></td><td></td></tr></table>", "a\nb"),
        pytest.param("<div>" * 1500 + "deep", "deep", id="deep"),
    ],
)
def test_text_keeps_the_shape_that_a_reader_sees(html, text):
    assert html_text(html) == text


@pytest.mark.parametrize(
    "hidden",
    [
        "<!-- x -->",
        "<script>x</script><title>x</title>",
        "<p hidden>x</p>",
        '<div style="DISPLAY : none !important"><b style="display:block">x</b></div>',
        '<span style="visibility:hidden">x</span>',
        '<span style="font-size:0"><i style="font-size:2em">x</i></span>',
        '<span style="font-size:1px">x</span>',
        '<span style="opacity:0">x</span>',
        '<font color="#FFF">x</font>',
        '<span style="background:black;color:rgb(0, 0, 0)">x</span>',
        '<div style="max-height:0;overflow:hidden">x</div>',
        '<div style="position:absolute;left:-9999px">x</div>',
        '<style>p, span.h {display:none}</style><span class="a h">x</span>',
        "<style><!-- #h {color:white} --></style><span id=h>x</span>",
        "\U000e0078\u200b",
    ],
)
def test_hidden_text_is_dropped(hidden):
    assert html_text(f"{hidden}shown") == "shown"


@pytest.mark.parametrize(
    "html",
    [
        '<div style="font-size:0"><div style="font-size:14px">shown</div></div>',
        '<table><tr><td bgcolor="#003366"><font color="white">shown</font></table>',
        '<div style="background:url(a.png)"><b style="color:#fff">shown</b></div>',
        '<style>div > b {background:red}</style><div><b style="color:#fff">shown</b></div>',
        "<style>@media (max-width:400px) {.a {display:none}}</style><p class=a>shown</p>",
    ],
)
def test_layout_tricks_do_not_hide_readable_text(html):
    assert html_text(html) == "shown"


def test_endless_quoting_keeps_every_line_with_a_bounded_prefix():
    lines = html_text("<blockquote>x" * 400).splitlines()
    assert len(lines) == 400
    assert max(map(len, lines)) < 400


def test_quotes_are_marked_only_to_a_dozen_levels():
    assert html_text("<blockquote>" * 100 + "deep") == "> " * 12 + "deep"


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (["<td><td>Mon<td>Tue", "<td>Day<td><td>Ida"], "— | Mon | Tue\nDay | — | Ida"),
        (["<td rowspan=2>East<td>Q1<td>4", "<td>Q2<td>7"], "East | Q1 | 4\nEast | Q2 | 7"),
        (["<td colspan=2>Sum<td>9", "<td>a<td>b<td>c"], "Sum | Sum | 9\na | b | c"),
        (["<td colspan=2>Rota", "<td>a<td>b"], "Rota\na | b"),
        (["<td><td><p>Dear all<p>Welcome<td>"], "Dear all\n\nWelcome"),
        (["<td>a<td>b", f"<td><td>{'long ' * 99}end"], f"a | b\n— | {'long ' * 99}end"),
    ],
)
def test_each_value_stays_in_its_column(rows, expected):
    assert html_text(f"<table><tr>{'<tr>'.join(rows)}</table>") == expected


def test_spans_out_of_all_proportion_do_not_blow_up_the_text():
    html = f"<table><tr><td colspan=999 rowspan=0>{'x' * 300}" + "<tr><td>a" * 2000
    assert len(html_text(html)) < len(html)


def test_numbered_items_keep_their_numbers():
    assert html_text("<ol start=3><li>a<li>b</ol><ol type=A><li>c</ol>") == "3. a\n4. b\n\nA. c"


def test_a_link_in_white_text_shows_in_its_own_colour():
    html = '<font color=white>unseen <a href="https://a.example/">a.example</a></font>'
    assert html_text(html) == "a.example"
