package main

var packsTours []tour
