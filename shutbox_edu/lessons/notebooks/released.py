"""The kit's notebooks as earlier releases had them, so that an old copy is not taken for new work.

Before a release changes a notebook's prose or code, add `catalogue.likeness(path)` of the old one.
"""

LIKENESSES = {
    "8affb9803ec4d40a",  # 01-splitting-numbers
    "e2ddadd3c34ce254",  # 02-all-the-ways
    "6934961a8cbffaac",  # 03-the-hidden-tile
    "d86509ed7c51783e",  # 04-crossing-ten
    "801798a315aac3c0",  # play
    "3630bcf6612b79ba",  # practice
    "1dee1d491e1d996f",  # 05-the-race-of-totals
    "a76392ddc2f4a6f4",  # 06-the-sample-space
    "7356da90fc3cb3eb",  # 07-the-long-run
    "b3a303c593445df5",  # 08-stuck-or-not
    "39cd0f859bb769e3",  # 09-build-a-robot
    "fc5338b2a4fdcb5c",  # 10-the-best-move
    "35cc031a437b94e5",  # 05-the-race-of-totals
    "039a4f806611eeca",  # 07-the-long-run
    "69242373dccd7119",  # 08-stuck-or-not
    "e75089bae828b8b4",  # 10-the-best-move
    "f46a41fffee0e99c",  # 05-the-race-of-totals
    "d36bde16a34d9f84",  # 06-the-sample-space
    "86cbf0b1a29f4249",  # 07-the-long-run
    "fda7e5f11f36c599",  # 08-stuck-or-not
    "bc59ff08ce8079fe",  # 09-build-a-robot
    "433466ba370401c3",  # 10-the-best-move
    "3a219d6f410d8ee2",  # 03-the-hidden-tile
    "4fb0c3a9e79063dd",  # 04-crossing-ten
    "3f70b7b1ca733274",  # 06-the-sample-space
    "20a1765dd43b1bfd",  # 07-the-long-run
    "e7f08d5dd4861caf",  # 08-stuck-or-not
    "aeee6542dcf7d8a5",  # 09-build-a-robot
    "491d003c2066b52d",  # 10-the-best-move
    "1eee8d75e7d2dc17",  # 01-splitting-numbers
    "f68117474b6fe7f4",  # 02-all-the-ways
    "b452c74e5c5d031d",  # 05-the-race-of-totals
    "b5b965989cef4f33",  # practice
}
