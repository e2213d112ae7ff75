import pytest
from pydantic import ValidationError

from mishu.config.problems import explain
from mishu.config.templates import RoutineWording

ZH = {"subject": "欢迎", "mail": "欢迎！"}


def test_an_operators_keys_go_over_the_built_in_ones_and_phrases_are_added():
    changes = {"thanks": {"say": ["拜谢"], "zh": {"text": "多谢！"}}}
    thanks = RoutineWording.model_validate({"templates": changes}).templates["thanks"]
    assert (thanks.zh.text, thanks.say[-1]) == ("多谢！", "拜谢")
    assert thanks.say[1:] and thanks.zh.mail and thanks.en


@pytest.mark.parametrize(
    ("template", "problem"),
    [
        ({"zh": ZH}, "templates.new.say: is required"),
        ({"say": ["欢迎"]}, "needs its words under zh or en"),
        ({"say": ["欢迎(他"], "zh": ZH}, "stray ("),
        ({"say": ["(欢迎|){what}"], "zh": ZH}, "needs a word of its own"),
        ({"say": ["欢迎{谁}"], "zh": ZH}, "needs a name of small letters"),
        ({"say": ["欢迎"], "zh": ZH | {"mail": "欢迎{who}"}}, "{who}, which no phrase"),
        ({"say": ["欢迎"], "zh": ZH | {"mail": "欢迎[你"}}, "not paired"),
        ({"say": ["欢迎"], "zh": ZH | {"txet": "好"}}, "did you mean text?"),
    ],
)
def test_a_faulty_template_is_named_with_what_is_wrong(template, problem):
    with pytest.raises(ValidationError) as caught:
        RoutineWording.model_validate({"templates": {"new": template}})
    [line] = explain(caught.value, RoutineWording)
    assert line.startswith("templates.new") and problem in line
