import pytest

import shiori


def faults(path):
    with pytest.raises(shiori.ContentError) as caught:
        shiori.load(path).start().step(frames=10)
    assert {each.span.path for each in caught.value.diagnostics} == {str(path)}
    return caught.value.diagnostics


@pytest.mark.parametrize(
    ("commands", "marked", "cause"),
    [
        ('<actionRef label="tpo"/>', "<actionRef", "there is no <action> with the label 'tpo'"),
        ('<fire><bulletRef label="top"/></fire>', "<bulletRef", "there is no <bullet> with the label 'top'"),
        ("<fireRef/>", "<fireRef", "this <fireRef> has no label"),
        ("<wiat>1</wiat>", "<wiat", "BulletML has no element <wiat>"),
        ("<wait>1 +</wait>", "<wait", "it ends too soon"),
        ("<wait>$rnd*2</wait>", "<wait", "unexpected '$rnd*2'"),
        ("<wait>1 2</wait>", "<wait", "unexpected '2'"),
        ("<wait>1; score = 9</wait>", "<wait", "unexpected ';'"),
        ("<wait/>", "<wait", "this <wait> is empty"),
        ("<fire><speed>1</speed></fire>", "<fire", "this <fire> has no <bullet> or <bulletRef>"),
        ("<repeat><action/></repeat>", "<repeat", "this <repeat> has no <times>"),
        ("<changeSpeed><speed>1</speed></changeSpeed>", "<changeSpeed", "has no <term>"),
        ("<speed>1</speed>", "<speed", "an <action> cannot hold a <speed>"),
        ('<fire><speed type="rel">1</speed><bullet/></fire>', "<speed", "<speed> has no type 'rel'"),
        ("<repeat>3<action/></repeat>", "<repeat", "stray text: '3'"),
        # While running:
        ("<fire><speed>1/($rank-0.5)</speed><bullet/></fire>", "<fire", "no longer a finite number"),
        ("<fire><direction>0/0</direction><bullet/></fire>", "<fire", "no longer a finite number"),
        ("<changeSpeed><speed>1/0</speed><term>3</term></changeSpeed>", "<changeSpeed", "goal of this change"),
        ("<accel><vertical>1</vertical><term>3/(2*$rank-1)</term></accel>", "<accel", "term of this change"),
        ('<actionRef label="top"/>', "<actionRef", "never waits"),
    ],
)
def test_a_fault_names_its_cause_at_its_element(pattern, commands, marked, cause):
    (fault,) = faults(pattern(f"<action/>\n  {commands}"))
    assert cause in fault.message
    assert (fault.span.line, fault.span.column, fault.span.width) == (4, commands.index(marked) + 3, len(marked))
    assert fault.span.line_text == f"  {commands}"


def test_an_infinite_param_is_found_at_the_change_that_it_spoils(pattern):
    change = "<changeDirection><direction>$1</direction><term>3</term></changeDirection>"
    path = pattern(
        '<actionRef label="turn"><param>1/0</param></actionRef>', f'<action label="turn">\n{change}</action>'
    )
    assert [fault.span.line for fault in faults(path)] == [6]


def test_several_faults_are_told_apart_and_given_hints(pattern):
    first, second, third = faults(pattern("<wait>1</wait><wait>(</wait><wait>)</wait>\n<changespeed/>"))
    assert (first.span.column, second.span.column) == (15, 29)
    assert third.hint == "did you mean 'changeSpeed'? Letter case matters"


def test_a_pattern_that_is_loaded_again_has_its_faults_at_the_same_place(pattern):
    path = pattern("\n" * 50 + "<fire><direction>0/0</direction><bullet/></fire>")
    assert [faults(path)[0].span.line for _ in range(3)] == [53, 53, 53]


@pytest.mark.parametrize(
    ("data", "line", "cause"),
    [
        (b"", 1, "not well-formed XML"),
        (b"<bulletml>\n<action>\n</bulletml>", 3, "not well-formed XML"),
        ("<bulletml>\n<!-- 弾 -->\n</bulletml>".encode("shift_jis"), 2, "not well-formed XML"),
        (b'<?xml version="1.0" encoding="nonsense"?><bulletml/>', 1, "not well-formed XML"),
        (b"\n<html><body/></html>", 2, "this is not BulletML"),
        (b'\n<bulletml><action label="main"/></bulletml>', 2, "no action whose label begins with 'top'"),
        (b"<bulletml>" + b"<action>" * 5000, 1, "not well-formed XML"),
    ],
    ids=["empty", "unclosed", "undeclared encoding", "unknown encoding", "other XML", "no top", "too deep"],
)
def test_a_file_that_is_no_pattern_is_refused(tmp_path, data, line, cause):
    path = tmp_path / "pattern.xml"
    path.write_bytes(data)
    (fault,) = faults(path)
    assert cause in fault.message
    assert fault.span.line == line


@pytest.mark.parametrize("declaration", ['SYSTEM "pattern.dtd"', '[<!ENTITY n SYSTEM "n.txt">]', '[<!ENTITY n "7">]'])
def test_neither_dtds_nor_entities_are_read(tmp_path, declaration):
    (tmp_path / "n.txt").write_text("7")
    (tmp_path / "pattern.dtd").write_text('<!ENTITY n "7">')
    path = tmp_path / "pattern.xml"
    declaration = declaration.replace('SYSTEM "', f'SYSTEM "{tmp_path.as_uri()}/')
    path.write_text(
        f'<!DOCTYPE bulletml {declaration}><bulletml><action label="top"><wait>&n;</wait></action></bulletml>'
    )
    (fault,) = faults(path)
    assert "entities such as &n; are not read" in fault.message


def nested(pattern, depth):
    chain = "".join(f'<action label="a{n}"><actionRef label="a{n + 1}"/></action>\n' for n in range(1, depth))
    commands = "<changeSpeed><speed>1</speed><term>1</term></changeSpeed><wait>1</wait>"
    return pattern('<actionRef label="a1"/>', f'{chain}<action label="a{depth}">{commands}</action>')


def test_references_may_be_nested_32_deep(pattern):
    world = shiori.load(nested(pattern, 32)).start()
    world.step(frames=2)
    assert world.objects("enemy").speed.tolist() == [1]


@pytest.mark.parametrize("depth", [33, 38, 600])
def test_references_that_are_nested_deeper_are_refused(pattern, depth):
    assert "nested" in faults(nested(pattern, depth))[0].message
