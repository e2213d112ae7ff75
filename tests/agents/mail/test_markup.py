import pytest

from mishu.agents.mail.markup import cleaned


def test_a_style_sheet_is_written_into_its_elements():
    css = "<!-- @font-face {font-family: A} .xl {border: 1px solid} a {color: red} -->"
    html = cleaned(f'<style>{css}</style><table><td class=xl><a href="https://a.example">a</a>')
    assert '<td style="border: 1px solid' in html
    assert '<a href="https://a.example" style="color: red' in html


@pytest.mark.parametrize(
    "address", ["javascript:go()", " JaVa\tscript:go()", "data:text/html,go", "/go", "file:///go"]
)
def test_only_a_link_that_leads_somewhere_else_is_kept(address):
    assert "go" not in cleaned(f'<a href="{address}">a</a><img src="{address}">')


@pytest.mark.parametrize(
    "html",
    [
        "<style>b {color: red}</style>" + "<span>" * 30_000,
        "".join(f"<p><b id={number}></p>" for number in range(600)) + "<p>a" * 600,
        f"<style>p {{font-family: {'a' * 50_000}}}</style>" + "<p>a" * 5000,
    ],
    ids=["deep", "unclosed", "a long rule"],
)
def test_odd_html_neither_crashes_nor_swells(html):
    page = cleaned(html + "the end")
    assert "the end" in page
    assert len(page) < 3 * len(html)
