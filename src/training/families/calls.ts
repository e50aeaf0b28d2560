import type { Families } from '../template.ts';

/** Functions, scopes, generators and objects. */
export const CALLS: Families = {
  'one-call': `
def $fn1($num1):
    return $num1 $op $int

$num2 = $fn1($any)
print(«$num2|$caption, $num2|$num2 + 1»)`,

  'two-arguments': `
def $fn1($num1, $num2):
    $num3 = $num1 $op $num2
    return $num3«| + 1| * 2»

«print($fn1($int, $int))|$num4 = $fn1($int, $int)\nprint($num4)|$num1 = $int\nprint($fn1($int, $num1))»`,

  'nothing-returned': `
def $fn1($text1):
    «print($caption, $text1)|print($text1 + '!')|$text1.upper()»

«$text2 = $fn1($word)\nprint($caption, $text2)|$fn1($word)\n$fn1($word)|print($fn1($word))»`,

  'calls-in-calls': `
def $fn1($num1):
    «|print($num1)\n    »return $num1 $op $few

print(«$fn1($fn1($int))|$fn1($int) + $fn1($int)|$fn1($int), $fn1($int)|$fn1(0) or $fn1($int)»)`,

  'helper-function': `
def $fn1($num1):
    return $num1 $op $few

def $fn2($num2):
    $num3 = $fn1($num2«| + 1»)
    return $num3 + $num2

print($fn2($int))`,

  'early-return': `
def $fn1($num1):
    if $num1 $cmp $any:
        return «$word|0|True»
    «|print($caption)\n    »return «$word|$num1|False»

print($fn1($any))«|\nprint($fn1($any))»`,

  'search-function': `
def $fn1($seq1, $num1):
    for $each1 in $seq1:
        if $each1 $cmp $num1:
            return $each1
    return «None|-1»

«print($fn1($ints, $int))|result = $fn1($ints, $int)»`,

  'local-name': `
def $fn1($num1):
    $num1 «+= $int|= $num1 * 2|= 0»
    return $num1

$num1 = $any
«$num2 = |$num1 = |»$fn1($num1)
print($num1)`,

  'reading-a-global': `
$num1 = $any

def $fn1(«|$num2=$num1»):
    return $num1 $op $few

$num1 = $any
print($fn1())`,

  'writing-a-global': `
$num1 = $any

def $fn1($num2):
    «global $num1\n    |global $num1\n    |»$num1 «=|=|+=» $num2

$fn1($int)
print($num1)`,

  'list-argument': `
def $fn1($seq1):
    $seq1«.append($int)|[0] = 0| = $seq1 + [$int]|.pop()| = []|.reverse()»

$seq2 = $ints
$fn1($seq2«||[:]»)
print($seq2)`,

  'default-argument': `
def $fn1($num1, $num2=$int):
    return $num1 $op $num2

print($fn1($int))
print($fn1(«$int, $int|$int, $num2=$int|$num2=$int, $num1=$int»))`,

  'remembered-default': `
def $fn1($each1, $seq1=[]):
    $seq1«.append($each1)| += [$each1]| = $seq1 + [$each1]»
    return «$seq1|len($seq1)»

$fn1($int)
print($fn1($int«||, []»))`,

  'recursive-total': `
def $fn1($num1):
    if $num1 «== 0|<= 1|< 1»:
        return «0|1»
    return «$num1|2|$int» «+|*» $fn1($num1 - 1)

«print($fn1($few))|result = $fn1(2)»`,

  'recursive-printing': `
def $fn1($num1):
    if $num1 == 0:
        return
    «print($num1)\n    $fn1($num1 - 1)|$fn1($num1 - 1)\n    print($caption, $num1)»

$fn1(«1|2»)`,

  'function-as-value': `
def $fn1($num1):
    return $num1 $op $few

«$fn2 = $fn1|$fn2 = lambda $each1: $fn1($each1) + 1»
$num2 = $fn2($int)
print($num2)`,

  'function-as-argument': `
def $fn1($fn2, $num1):
    return $fn2($num1)«| + 1| * 2»

print($fn1(«abs, -$int|len, $word|lambda $each1: $each1 $op $few, $int»))`,

  closure: `
def $fn1($num1):
    def $fn2($num2):
        return $num1 $op $num2
    return $fn2

$fn3 = $fn1($int)
print($fn3($int))`,

  'late-lambda': `
$num1 = $int
$fn1 = lambda $each1: $each1 $op $num1
$num1 = $int
print($fn1($few))`,

  'generator-steps': `
def $fn1($num1):
    yield $num1
    «print($caption)|$num1 += $int»
    yield $num1 $op $few

$seq1 = $fn1($int)
print(next($seq1))«|\nprint(next($seq1))»`,

  'generator-loop': `
def $fn1():
    yield «$int|$word»
    yield «$int|$word»

for $each1 in $fn1():
    print($each1)`,

  'raising-function': `
def $fn1($num1):
    if $num1 $cmp $int:
        raise ValueError($word)
    return $num1

try:
    print($fn1($any))
except ValueError:
    print($caption)`,

  'object-method': `
class $Class1:
    def __init__(self, $attr1):
        self.$attr1 = $attr1

    def $fn1(self, $num1):
        self.$attr1 «+=|-=|=» $num1

$each1 = $Class1($any)
$each1.$fn1($int)
print($each1.$attr1)`,

  'two-objects': `
class $Class1:
    def __init__(self):
        self.$attr1 = «0|$int»

$each1 = $Class1()
$each2 = «$each1|$Class1()»
$each2.$attr1 «+=|=» $int
print($each1.$attr1, $each2.$attr1)`,

  'text-function': `
def $fn1($text1, $text2):
    if «$text2 in $text1|$text1.startswith($text2)|$text1.endswith($text2)|$text1.isdigit()»:
        return $text1.«replace($text2, '')|upper()|find($text2)|count($text2)»
    return «$text1|$text1 + $text2|$text2 + $text1|len($text1)»
result = $fn1($word, $letter)`,

  'list-function': `
def $fn1($seq1):
    $seq2 = «[]|$seq1[:1]»
    for $each1 in $seq1:
        $seq2.append(«$each1 $op $few|str($each1)|$each1»)
    return «$seq2|$seq2[::-1]|len($seq2)»
result = $fn1($ints)`,

  'dict-function': `
def $fn1($map1, $text1):
    $map1«[$text1] = $any|.pop($text1, None)|.clear()|.setdefault($text1, 0)»
    return «$map1|list($map1)|len($map1)|list($map1.values())»
result = $fn1({$word1: $any}, «$word1|$word2»)`,
};
