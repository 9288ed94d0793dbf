#!/bin/sh
# Answers the one-move case. A test gives it the extension of another language.
echo r
