import type { Families } from '../template.ts';

/** Names, numbers and text, with no jumps. */
export const VALUES: Families = {
  'derived-value': `
$num1 = $any
$num2 = $num1 $op $int
$num1 «=|+=|-=» $any
print(«$num1, $num2|$num2, $num1|$caption, $num2|$num1 + $num2»)`,

  'running-updates': `
$num1 = «$any|$big»
$num1 «+=|-=|*=» $few
$num1 = $num1 «+|-|//|%» $int
print(«$num1|$caption, $num1|$num1 + 1»)`,

  'three-names': `
$num1 = $int
$num2 = $any
$num3 = «$num1|$num2|$num1 + $num2»
$num1 = «$num2|$num3|0»
$num2 = «$num1|$num3|$num3 + 1»
print($num1, $num2«|, $num3»)`,

  'tuple-assignment': `
$num1, $num2 = $any, $any
$num1, $num2 = «$num2, $num1|$num2, $num1 + $num2|$num1 + 1, $num1»
print(«$num1, $num2|$num1 - $num2|$num2»)`,

  precedence: `
$num1 = $int
$num2 = «$num1 + $int * $few|($num1 + $int) * $few|$big - $num1 - $int|$num1 ** 2 - $int|-$num1 + $int»
print(«$num2|$num2 > $num1|$num2 $op $few»)`,

  'quotient-and-rest': `
$num1 = «$big|$any»
$num2 = $num1 // $few1
$num3 = $num1 % $few1
print($num2, $num3)`,

  'true-division': `
$num1 = $any
$num2 = $num1 / «2|2|4|5|10»
print(«$num2|$num2 + $int|int($num2)|$num2, $num1 // 2»)`,

  'digits-as-text': `
$text1 = '$int'
$num1 = «int($text1) + $int|int($text1 * 2)|len($text1)|float($text1)»
$text2 = «$text1 + '$int'|$text1 * $few|str($num1) + $text1»
print($num1, $text2)`,

  'built-ins': `
$num1 = «max($any, $any)|min($any, $any)|abs($int - $big)|len($word)|sum($ints)|round($int.$few)»
$num2 = «max($num1, $int)|min($num1, $int)|$num1 $op $few»
print($num1, $num2)`,

  'joined-text': `
$text1 = $word
$text2 = «$text1 + $word|$text1 + '!'|$word + ' ' + $text1|$text1 * 2»
$text1 «=|+=» $word
print(«$text1, $text2|$text2|len($text2), $text1»)`,

  'text-methods': `
$text1 = $word
«$text2 = |$text1 = |»$text1.«upper()|title()|replace($letter, '-')|capitalize()|strip($letter)»
print($text1«|, len($text1)»)`,

  'text-slices': `
$text1 = $word
$text2 = $text1«[0]|[-1]|[1:]|[:2]|[:-1]|[::-1]»
print(«$text2|$text2 + $text1|$text2.upper()»)`,

  'formatted-text': `
$text1 = $word
$num1 = $any
$text2 = f'{$text1}«: | has |=| x»{$num1}'
$num1 += $int
print($text2«|, $num1»)`,

  'truth-values': `
$num1 = $any
$flag1 = $num1 «$cmp|==|!=» $int
$flag2 = «not $flag1|$flag1 and $num1 > $int|$flag1 or $num1 < $int|$num1 % 2 == 0»
print($flag1, $flag2)`,

  'fallback-value': `
$text1 = «''|$word|None»
$text2 = $text1 «or|or|and» $word
print(«$text2|bool($text1), $text2»)`,

  'several-prints': `
$num1 = $any
print($caption)
print($num1 $op $few)
$num1 = $any
print(«$caption, |»$num1)`,
};
