package main

var triviaTours []tour
