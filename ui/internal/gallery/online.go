package main

var onlineTours []tour
