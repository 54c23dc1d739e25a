package main

var wildsTours []tour
