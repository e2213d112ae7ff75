import pytest

from mishu.agents.mail.model import Picture
from mishu.agents.mail.viewing_body import blocked_in, nodes_of
from tests.support.letters import png

FAR = "https://far.example/x"


def nodes(html):
    return nodes_of(html, [])


def text(html):
    return "".join(node.text for node in nodes(html))


def style(html):
    return next(node.style for node in nodes(html) if node.tag == "p")


@pytest.mark.parametrize(
    ("html", "kind"),
    [
        (f'<img src="{FAR}" srcset="{FAR} 2x">', "remote"),
        ("<img src=//far.example/x>", "remote"),
        (f'<table background="{FAR}"><tr><td>', "remote"),
        (f'<p style="background:#fff url(&quot;{FAR}&quot;);list-style:url({FAR})">', "remote"),
        (f"<style>@import '{FAR}'; p {{background-image: url({FAR})}}</style><p>", "remote"),
        (f"<style>@font-face {{font-family: a; src: url('{FAR}')}}</style>", "remote"),
        (f'<link rel="stylesheet" href="{FAR}">', "remote"),
        (f'<meta http-equiv="refresh" content="0;url={FAR}">', "active"),
        (f'<form action="{FAR}"><input name=password><button formaction="{FAR}">', "active"),
        (f"<script>fetch('{FAR}')</script><p onclick=\"fetch('{FAR}')\">", "active"),
        (f'<svg><image href="{FAR}"/></svg><object data="{FAR}"></object>', "active"),
        (f"<a href=\"javascript:fetch('{FAR}')\">", "active"),
    ],
)
def test_what_would_load_or_run_is_left_out_and_reported(html, kind):
    html = f"<div>Hello</div>{html}"
    assert "far.example" not in str(nodes(html))
    assert text(html) == "Hello"
    assert blocked_in(html) == [kind]


def test_a_mail_with_only_links_and_its_own_pictures_has_nothing_blocked():
    html = f'<style>v {{behavior:url(#default#VML)}}</style><a href="{FAR}"><img src="cid:a"></a>'
    assert blocked_in(html) == []


def test_only_web_and_mail_links_are_kept():
    links = [FAR, "mailto:a@b.example", "/relative", "cid:a", "data:text/html,x", "file:///etc"]
    found = nodes("".join(f'<a href="{link}">x</a>' for link in links))
    assert [node.attributes["href"] for node in found if node.attributes] == links[:2]


@pytest.mark.parametrize(
    "css",
    [
        "position:fixed;top:0",
        "margin:0 0 -40px",
        "margin-top:calc(0px - 40px)",
        "transform:scale(9)",
        "overflow:hidden;max-height:10px",
        r"background:\75rl(//far.example/x)",
        "background:image-set('//far.example/x' 1x)",
        "height:100vh",
    ],
)
def test_no_style_can_load_anything_or_cover_a_link_s_address(css):
    assert style(f'<p style="color:rgb(1, 2, 3);{css}">x</p>') == {"color": "rgb(1, 2, 3)"}


def test_a_style_sheet_s_rules_apply_and_a_fixed_width_can_shrink():
    html = "<style>.old {text-decoration: line-through}</style><p class=old style=width:600px>4800"
    assert style(html) == {"text-decoration": "line-through", "max-width": "600px", "width": "100%"}


def test_white_text_keeps_its_dark_background_or_else_loses_its_colour():
    page, _, _ = nodes('<body bgcolor="#000"><p style="color:#fff">x')
    assert page.style == {"background-color": "#000"}
    assert style(f'<div style="background:url({FAR})"><p style="color:#fff">x') == {}
    assert style(f'<p style="background:url({FAR});color:#c00">x') == {"color": "#c00"}


def test_hidden_text_stays_hidden_and_a_table_keeps_its_spans():
    html = '<p style="display:none">teaser<br></p><table><tr><td colspan=2>sum<td></table>'
    assert text(html) == "sum"
    assert [one.attributes for one in nodes(html) if one.tag == "td"] == [{"colspan": "2"}, {}]


def test_only_the_mail_s_own_pictures_are_placed():
    code = Picture(id="code@1", name="code.png", content_type="image/png", content=png())
    html = "".join(f'<img src="{one}">' for one in ("cid:code@1", "cid:lost", FAR))
    assert [node.picture for node in nodes_of(html, [code])] == [0, None, None]


def test_formatting_that_is_left_open_does_not_multiply():
    html = "".join(f"<p><b id={number}></p>" for number in range(300)) + "<p>x</p>" * 300
    assert len(nodes(html)) == 1200


def test_text_nested_without_end_is_kept_within_a_browser_s_reach():
    found = nodes("<div>" * 3000 + "deep")
    assert found[-1].text == "deep"
    assert found[-1].parent < 300
