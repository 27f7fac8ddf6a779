# Reads lines of OWNER, a tab and FILE. Prints each distinct text once, under all its owners.

BEGIN { FS = "\t" }

{
    text = ""
    while ((getline line < $2) > 0) {
        sub(/[ \t\r]+$/, "", line)
        text = text line "\n"
    }
    close($2)
    if (!(text in number)) texts[number[text] = ++count] = text
    owners[number[text]] = owners[number[text]] $1 "\n"
}

END {
    print "Parlour contains these crates and fonts, unchanged, and a network. Each text follows the names of those"
    print "that it applies to. A crate's source is in its repository, and in Rust's package registry under its name."
    rule = "================================================================================"
    for (i = 1; i <= count; i++) printf "\n%s\n%s%s\n\n%s", rule, owners[i], rule, texts[i]
}
