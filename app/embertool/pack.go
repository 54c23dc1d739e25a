package main

type packCommands struct{}
